// Fields and array elements, read and written with every conversion.
import static suite.Show.attempt;
import static suite.Show.moved;
import static suite.Show.perform;
import static suite.Show.show;

static class Holder {
    static final String CONSTANT = "constant";
    static long counter = 5;
    private boolean flag;
    private char letter;
    private volatile int number;
    private final double real = Math.sqrt(4);
    private List<String> names;
}

record Point(int x) {}

void main() throws Exception {
    Holder holder = new Holder();
    List<Object> values = Arrays.asList(true, 'c', (byte) 1, 2, 3L, 4.5f, List.of("a"), null);
    for (Field field : Holder.class.getDeclaredFields()) {
        show(field.toGenericString());
        field.setAccessible(true);
        for (Object value : values) {
            attempt(() -> {
                field.set(holder, value);
                return field.get(holder);
            });
        }
        attempt(() -> field.getLong(moved(holder)));
        attempt(() -> field.get("other"));
        attempt(() -> field.get(null));
        perform(() -> field.setShort(holder, (short) 9));
    }
    Field x = Point.class.getDeclaredField("x");
    x.setAccessible(true);
    perform(() -> x.set(new Point(1), 2));
    attempt(() -> Holder.class.getField("flag"));

    for (Object array : Arrays.asList(new boolean[1], new char[1], new int[1], new double[1], new List<?>[1], "", null)) {
        for (Object value : values) {
            attempt(() -> {
                Array.set(array, 0, value);
                return Array.get(array, 0);
            });
        }
        attempt(() -> Array.get(array, 1));
        attempt(() -> Array.getLong(array, 0));
        perform(() -> Array.setChar(array, 0, 'x'));
    }
}
