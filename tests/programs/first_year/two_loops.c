/* Two loops each declare i, which C89 forbids, in a program that needs an older dialect. */
#include <stdio.h>

main() {
    int dice[6], sum = 0;
    for (int i = 0; i < 6; i++) scanf("%d", &dice[i]);
    for (int i = 0; i < 6; i++) sum += dice[i];
    printf("Rule total - score %d.\n", sum);
}
