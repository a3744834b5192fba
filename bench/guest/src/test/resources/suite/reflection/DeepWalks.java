// A walk sees every frame, where a stack trace keeps 1,024.
long descend(int depth) {
    if (depth > 0) {
        return descend(depth - 1);
    }
    IO.println(StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).getCallerClass().getName());
    return StackWalker.getInstance()
            .walk(frames -> frames.filter(frame -> frame.getMethodName().equals("descend")).count());
}

void main() {
    IO.println(descend(2_100));
}
