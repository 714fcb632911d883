/* It uses names that C23 has made keywords. */
#include <stdio.h>

enum { false, true };

int main(void) {
    int sum = 0, die, bool = true;
    while ((bool = scanf("%d", &die) == 1)) sum += die;
    printf("Rule total - score %d.\n", sum);
}
