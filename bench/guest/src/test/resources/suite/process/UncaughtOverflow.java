// Endless recursion ends the program.

int dive() {
    return dive() + 1;
}

void main() {
    dive();
}
