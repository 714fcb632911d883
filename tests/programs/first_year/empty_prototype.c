/* It passes arguments to a function that was declared with (). */
#include <stdio.h>

int add();

int main(void) {
    int sum = 0, die;
    while (scanf("%d", &die) == 1) sum = add(sum, die);
    printf("Rule total - score %d.\n", sum);
}

int add(int a, int b) { return a + b; }
