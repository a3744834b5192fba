// Of two threads that each write a volatile variable and then read the other's, one sees the write.
import static suite.Crowd.together;
import static suite.Show.show;

static class Flags {
    volatile int left;
    volatile int right;
    int sawRight;
    int sawLeft;
}

void main() throws Exception {
    VarHandle right = MethodHandles.lookup().findVarHandle(Flags.class, "right", int.class);
    Flags[] rounds = Stream.generate(Flags::new).limit(2000).toArray(Flags[]::new);
    CyclicBarrier line = new CyclicBarrier(2);
    together(2, index -> {
        line.await();
        for (Flags flags : rounds) {
            if (index == 0) {
                flags.left = 1;
                flags.sawRight = (int) right.getVolatile(flags);
            } else {
                right.setVolatile(flags, 1);
                flags.sawLeft = flags.left;
            }
        }
    });
    show(Arrays.stream(rounds).filter(flags -> flags.sawLeft + flags.sawRight == 0).count());
}
