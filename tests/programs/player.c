/* A player as a student would write one, with scanf. An argument plants one bug in it. */
#include <stdio.h>
#include <string.h>

static const char *bug = "";
static char best[64];
static int best_score;

static int planted(const char *name) { return strcmp(bug, name) == 0; }

static void hang(void) {
    for (;;) {}
}

static void consider(int score, const char *description) {
    int order = strcmp(description, best) * (planted("last-tie") ? -1 : 1);
    if (score > best_score || (score == best_score && order < 0)) {
        best_score = score;
        strcpy(best, description);
    }
}

static char *list(char *end, const int *dice, int count, char separator) {
    for (int i = 0; i < count; i++) {
        if (i > 0) *end++ = separator;
        *end++ = (char)('0' + dice[i]);
    }
    return end;
}

/* `d` holds the `n` chosen dice and `rest` the others, both sorted. */
static void consider_choice(const int *d, int n, const int *rest) {
    static const int sum_bonus[] = {0, 0, 22, 29, 38, 49};
    char text[64];
    int last = d[n - 1], addends = 0, consecutive = 1;
    for (int i = 0; i + 1 < n; i++) {
        addends += d[i];
        consecutive &= d[i] + 1 == d[i + 1];
    }
    if (n == 6) consider(addends + last, "total");
    if (d[0] == last) {
        sprintf(text, "match-%d(%d)", n, last);
        consider(n * last + 15 + 2 * n, text);
    }
    if (consecutive && !(n == 2 && planted("no-sequence-2"))) {
        strcpy(list(text + sprintf(text, "sequence-%d(", n), d, n, ','), ")");
        consider(n * last + 15 + n, text);
    }
    if (n < 3 || addends != last) return;
    sprintf(list(text + sprintf(text, "sum-%d(", n - 1), d, n - 1, '+'), "=%d)", last);
    consider(d[0] + last + sum_bonus[n - 1], text);
    if (n != 3 || rest[0] + rest[1] != rest[2] || planted("no-yum-yum")) return;
    if (planted("smallest-first") && rest[0] < d[0]) return;
    sprintf(text, "yum-yum(%d+%d=%d,%d+%d=%d)", d[0], d[1], d[2], rest[0], rest[1], rest[2]);
    consider(d[0] + 2 * d[1] + 3 * d[2] + 4 * rest[0] + 5 * rest[1] + 6 * rest[2], text);
}

int main(int argc, char **argv) {
    int hand[6];
    if (argc > 1) bug = argv[1];
    for (int i = 0; i < 6; i++) {
        if (scanf("%d", &hand[i]) != 1 || hand[i] < (i ? hand[i - 1] : 1) ||
            hand[i] > (planted("allows-ten") ? 10 : 9)) {
            puts("Invalid input: 6 integers 1..9 in sorted order must be supplied.");
            return 0;
        }
    }
    for (int choice = 0; choice < 64; choice++) {
        int chosen[6] = {0}, rest[6] = {0}, n = 0, others = 0;
        for (int i = 0; i < 6; i++) {
            if (choice >> i & 1) chosen[n++] = hand[i];
            else rest[others++] = hand[i];
        }
        if (n >= 2) consider_choice(chosen, n, rest);
    }
    if (planted("hangs-on-sum-5") && strncmp(best, "sum-5", 5) == 0) hang();
    if (planted("hangs-often") && (hand[0] + hand[2] + hand[5]) % 5 < 2) hang();
    printf("Rule %s - score %d.\n", best, best_score);
    return 0;
}
