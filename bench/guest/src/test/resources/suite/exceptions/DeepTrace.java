// A trace keeps its top 1024 frames.
import static suite.Show.show;

Throwable at(int depth) {
    return depth == 0 ? new Throwable() : at(depth - 1);
}

void main() {
    StackTraceElement[] frames = at(1500).getStackTrace();
    show(frames.length, frames[0], frames[1023]);
}
