/* Neither function has a type. */
#include <stdio.h>

add(a, b) { return a + b; }

main() {
    int sum = 0, die;
    while (scanf("%d", &die) == 1) sum = add(sum, die);
    printf("Rule total - score %d.\n", sum);
}
