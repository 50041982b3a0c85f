/* Breadth-first search on a byte array, which prints the maze with a shortest path in dots.
 * The maze must be a rectangle with an outer wall. Usage: maze FILE 4|8 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    FILE *file = argc == 3 ? fopen(argv[1], "rb") : NULL;
    if (!file) return 2;
    fseek(file, 0, SEEK_END);
    size_t size = ftell(file);
    rewind(file);
    char *maze = malloc(size);
    if (fread(maze, 1, size, file) != size) return 2;

    int row = (char *)memchr(maze, '\n', size) - maze + 1, moves = atoi(argv[2]);
    int start = (char *)memchr(maze, 'S', size) - maze;
    int goal = (char *)memchr(maze, 'C', size) - maze;
    const int across[8] = {1, -1, 0, 0, 1, 1, -1, -1};
    const int down[8] = {0, 0, row, -row, row, -row, row, -row};

    unsigned char *came = calloc(size, 1); /* the direction of arrival, plus one */
    int *queue = malloc(size * sizeof *queue), head = 0, tail = 0;
    queue[tail++] = start;
    came[start] = 1;
    while (head < tail && !came[goal]) {
        int here = queue[head++];
        for (int d = 0; d < 8 && d < moves; d++) {
            int next = here + across[d] + down[d];
            if (maze[next] == 'X' || came[next]) continue;
            if (d >= 4 && maze[here + across[d]] == 'X' && maze[here + down[d]] == 'X') continue;
            came[next] = d + 1;
            queue[tail++] = next;
        }
    }
    if (!came[goal]) return 1;
    for (int at = goal; at != start; at -= across[came[at] - 1] + down[came[at] - 1])
        if (at != goal) maze[at] = '.';
    fwrite(maze, 1, size, stdout);
    return 0;
}
