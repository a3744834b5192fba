/** Prints how much more of the heap is in use after a million calls whose objects do not escape. */
public class Confined {
    record Vector(int x, double y) {
        static Vector of(int x) {
            return new Vector(x, 1);
        }

        Vector plus(Vector other) {
            return new Vector(x + other.x, y + other.y);
        }
    }

    record Pair(Vector first, Vector second) {}

    static class Counter {
        long count;

        void add(double amount) {
            count += (long) amount;
        }
    }

    static long work(int n) {
        Pair pair = new Pair(Vector.of(n), Vector.of(1).plus(Vector.of(2)));
        int[] parts = {pair.first().x(), pair.second().x()};
        Counter counter = new Counter();
        if (n % 2 == 0) {
            counter.add(pair.second().y());
        }
        return counter.count + parts[0] * parts[1];
    }

    public static void main(String[] args) {
        Runtime runtime = Runtime.getRuntime();
        long before = runtime.freeMemory();
        for (int n = 0; n < 1_000_000; n++) {
            work(n);
        }
        System.out.println((before - runtime.freeMemory()) + " bytes");
    }
}
