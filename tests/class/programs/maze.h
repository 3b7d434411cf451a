#ifndef MAZE_H
#define MAZE_H
void solve(int rows, int cols, char cells[][128]);
#endif
