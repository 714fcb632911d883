/* The least that any player must do: read six numbers and print one line. */
#include <stdio.h>

int main(void) {
    int d[6] = {0};
    if (scanf("%d %d %d %d %d %d", d, d + 1, d + 2, d + 3, d + 4, d + 5) != 6) return 1;
    printf("Rule total - score %d.\n", d[0] + d[1] + d[2] + d[3] + d[4] + d[5]);
    return 0;
}
