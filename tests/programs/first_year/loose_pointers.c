/* It mixes pointers of different types with each other and with integers. */
#include <stdio.h>
#include <stdlib.h>

int compare(int *a, int *b) { return *a - *b; }

int total(int *dice) { return dice[0] + dice[1] + dice[2] + dice[3] + dice[4] + dice[5]; }

int main(void) {
    int dice[6];
    char end = NULL;
    for (int i = 0; i < 6; i++) scanf("%d", &dice[i]);
    qsort(dice, 6, sizeof(int), compare);
    printf("Rule total - score %d.\n", total(&dice) + end);
}
