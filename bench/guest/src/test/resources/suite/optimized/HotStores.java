/** A store that is hot with one class of array, and then meets others and values that do not fit. */
public class HotStores {
    static String store(Object[] array, int index, Object value) {
        try {
            array[index] = value;
            return "stored " + array[index];
        } catch (RuntimeException e) {
            return e.getClass() == NullPointerException.class ? "null" : e.toString();
        }
    }

    void main() {
        Number[] numbers = new Number[2];
        for (int turn = 0; turn < 300; turn++) {
            store(numbers, 0, turn);
        }
        System.out.println(store(numbers, 1, 2.5) + ", " + store(numbers, 1, null));
        System.out.println(store(numbers, 1, "text") + ", " + store(numbers, 2, "text") + ", " + store(numbers, 2, 1));
        System.out.println(store(new Integer[1], 0, 2.5) + ", " + store(new Object[1], 0, "text"));
        System.out.println(store(null, 0, "text"));
    }
}
