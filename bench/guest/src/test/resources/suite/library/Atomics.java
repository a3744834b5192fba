// Atomic variables and arrays.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    AtomicInteger i = new AtomicInteger();
    AtomicLong l = new AtomicLong(Long.MAX_VALUE);
    AtomicBoolean z = new AtomicBoolean();
    AtomicReference<String> text = new AtomicReference<>("a");
    AtomicIntegerArray ints = new AtomicIntegerArray(2);
    AtomicReferenceArray<String> texts = new AtomicReferenceArray<>(new String[2]);
    LongAdder adder = new LongAdder();
    adder.add(4);
    show(
            i.addAndGet(5),
            i.compareAndExchange(4, 1),
            l.incrementAndGet(),
            z.compareAndSet(false, true),
            z.getAndSet(false),
            text.updateAndGet(s -> s + "b"),
            text.compareAndSet("ab", "c"),
            ints.getAndAdd(1, 3),
            ints,
            texts.getAndSet(0, "t"),
            texts,
            adder);
    attempt(() -> ints.get(2));
}
