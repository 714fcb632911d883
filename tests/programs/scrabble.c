/* The Scrabble assignment as a student would write it: a growing sorted array, every permutation,
   and binary search. An argument plants one bug in it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef char Word[16];

static const char *bug = "";
static Word *words, best;
static int word_count, best_points;

static int planted(const char *name) { return strcmp(bug, name) == 0; }

static int points(const char *word) {
    static const int values[] = {1, 3, 3,  2, 1, 4, 2, 4, 1, 8, 5, 1, 3,
                                 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10};
    int total = 0;
    for (; *word; word++) total += values[*word - 'A'] - (*word == 'Y' && planted("cheap-y"));
    return total;
}

static int is_word(const char *word) {
    int low = planted("skips-first"), high = word_count - 1 - planted("skips-last");
    while (low <= high) {
        int middle = (low + high) / 2, order = strcmp(word, words[middle]);
        if (order == 0 || (planted("prefix") && strncmp(word, words[middle], 4) == 0)) return 1;
        if (order < 0) high = middle - 1;
        else low = middle + 1;
    }
    return 0;
}

static int is_better(const char *word) {
    if (planted("longest")) return strlen(word) > strlen(best);
    return points(word) > best_points || (points(word) == best_points && planted("last-tie"));
}

static void permute(const char *rack, int used, char *word, int length) {
    word[length] = '\0';
    if (length > 0 && is_better(word) && is_word(word)) {
        best_points = points(word);
        strcpy(best, word);
    }
    for (int i = 0; rack[i] && length < (planted("reuses") ? 4 : 7); i++) {
        if (used >> i & 1 && !planted("reuses")) continue;
        word[length] = rack[i];
        permute(rack, used | 1 << i, word, length + 1);
    }
}

static int load(const char *name) {
    FILE *file = fopen(name, "r");
    int claimed, room = 0;
    if (file == NULL || fscanf(file, "%d", &claimed) != 1) return 0;
    for (; word_count < claimed; word_count++) {
        if (word_count == 100000 && planted("fixed-array")) abort();
        if (word_count == room) words = realloc(words, (room = 2 * room + 1) * sizeof(Word));
        if (words == NULL || fscanf(file, "%15s", words[word_count]) != 1) return 0;
    }
    return fclose(file) == 0;
}

int main(int argc, char **argv) {
    Word name, rack, word;
    int racks;
    if (argc > 1) bug = argv[1];
    printf("Enter the name of the dictionary file.%s", planted("same-line") ? "" : "\n");
    if (scanf("%15s", name) != 1 || (!load(name) && !planted("any-file"))) {
        puts("Sorry, that is an invalid file.");
        return 0;
    }
    puts("How many tile configurations do you have?");
    if (scanf("%d", &racks) != 1) return 1;
    for (int number = 1; number <= racks; number++) {
        printf("What is tile configuration %d?\n", number);
        if (scanf("%15s", rack) != 1) return 1;
        if (!planted("stale-best")) best[0] = best_points = 0;
        permute(rack, 0, word, 0);
        if (best[0] == '\0') printf("You can%snot form any word with your tiles.\n", planted("cannot") ? "" : " ");
        else printf("The best word you can make is %s which earns %d points.\n", best, best_points);
        if (planted("blank-line")) puts("");
        if (planted("first-rack")) break;
    }
    return 0;
}
