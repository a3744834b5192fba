// Frames inside the JDK, native ones too.
import static suite.Show.trace;

void main() {
    List<Runnable> faults = List.of(
            () -> Integer.parseInt("x"),
            () -> new ArrayList<>().get(0),
            () -> System.arraycopy(new int[1], 0, new int[1], 1, 1),
            () -> "abc".substring(4),
            () -> Math.addExact(Integer.MAX_VALUE, 1),
            () -> Arrays.fill((int[]) null, 1),
            () -> Optional.empty().orElseThrow(),
            () -> "abc".charAt(3),
            () -> new Object().notify(),
            () -> Arrays.copyOf(new int[1], -1));
    for (Runnable fault : faults) {
        try {
            fault.run();
        } catch (RuntimeException e) {
            trace(e);
        }
    }
}
