// An object waits in a local, and moves, before its constructor runs.
import static suite.Show.show;

void main() {
    show(Assembled.constructLate("late"));
}
