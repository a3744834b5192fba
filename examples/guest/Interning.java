import java.util.ArrayList;
import java.util.List;

/**
 * Interned strings are shared, and those that nothing uses are collected. With {@code -XX:MaxPermSize=4m} and the
 * argument {@code keep}, they fill the permanent generation.
 */
public class Interning {
    public static void main(String[] args) {
        String built = new StringBuilder("heap").append("lab").toString();
        System.out.println("a new string is the literal: " + (built == "heaplab"));
        System.out.println("its interned form is:        " + (built.intern() == "heaplab"));

        List<String> kept = new ArrayList<>();
        for (int number = 0; number < 200_000; number++) {
            String interned = Integer.toString(number).intern();
            if (args.length > 0) {
                kept.add(interned);
            }
        }
        System.out.println("interned 200000 strings, and kept " + kept.size());
    }
}
