/** Creates and drops an object in each of 50 million calls. With escape analysis, none of them reaches the heap. */
public class Escape {
    private static final int CALLS = 50_000_000;

    static final class Item {
        final int count;
        final double price;

        Item(int count, double price) {
            this.count = count;
            this.price = price;
        }

        double cost() {
            return count * price;
        }
    }

    static double costOf(int number) {
        Item item = new Item(number % 10, number * 0.5);
        return item.cost();
    }

    public static void main(String[] args) {
        long start = System.nanoTime();
        double total = 0;
        for (int number = 0; number < CALLS; number++) {
            total += costOf(number);
        }
        long millis = (System.nanoTime() - start) / 1_000_000;
        System.out.println("total " + (long) total + " in " + millis + " ms");
    }
}
