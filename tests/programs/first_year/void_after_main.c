/* It calls a void function before declaring it. */
#include <stdio.h>

int main(void) {
    int sum = 0, die;
    while (scanf("%d", &die) == 1) sum += die;
    show(sum);
}

void show(int sum) { printf("Rule total - score %d.\n", sum); }
