/* It builds, and then crashes on every hand. */
#include <stdio.h>

int main(void) {
    int die = 0;
    scanf("%d", die);
    printf("Rule total - score %d.\n", die);
}
