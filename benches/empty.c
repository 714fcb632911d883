/* The least that any program can do. */
int main(void) { return 0; }
