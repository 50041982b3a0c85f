/* The fewest moves for a Frogs position such as "3 _ 2 1", by breadth-first search of them all. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { unsigned char at[10]; } Row;
static int stones;

static int rank(const Row *row) {
    int rank = 0, seen = 0;
    for (int i = 0; i < stones; i++) {
        int frog = row->at[i];
        rank = rank * (stones - i) + frog - __builtin_popcount(seen & ((1 << frog) - 1));
        seen |= 1 << frog;
    }
    return rank;
}

int main(int count, char **arguments) {
    if (count != 2) return 2;
    Row start, goal;
    for (char *sign = arguments[1]; *sign && stones < 10; sign++)
        if (*sign != ' ') start.at[stones++] = *sign == '_' ? 0 : *sign - '0';
    size_t all = 1, end = 0;
    for (int i = 0; i < stones; i++) goal.at[i] = (i + 1) % stones, all *= i + 1;

    Row *queue = malloc(all * sizeof *queue);
    signed char *moves = memset(malloc(all), -1, all);
    moves[rank(&goal)] = 0;
    queue[end++] = goal;
    for (size_t next = 0; next < end; next++) {
        Row row = queue[next];
        int here = moves[rank(&row)], gap = 0;
        while (row.at[gap]) gap++;
        for (int from = gap - 2; from <= gap + 2; from++) {
            if (from < 0 || from >= stones || from == gap) continue;
            Row after = row;
            after.at[gap] = row.at[from], after.at[from] = 0;
            signed char *known = &moves[rank(&after)];
            if (*known < 0) *known = here + 1, queue[end++] = after;
        }
    }
    printf("%d\n", moves[rank(&start)]);
}
