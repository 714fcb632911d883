/* One function returns a value that it should not, and one returns none. */
#include <stdio.h>

void show(int sum) {
    printf("Rule total - score %d.\n", sum);
    return 0;
}

int main(void) {
    int sum = 0, die;
    while (scanf("%d", &die) == 1) sum += die;
    show(sum);
    return;
}
