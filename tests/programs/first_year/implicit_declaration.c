/* It includes no header, and calls a function before declaring it. */
int main(void) {
    printf("Rule total - score %d.\n", total());
}

int total(void) {
    int sum = 0, die;
    while (scanf("%d", &die) == 1) sum += die;
    return sum;
}
