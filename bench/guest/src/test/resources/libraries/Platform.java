import java.util.logging.Logger;

// What libraries ask of the platform, and whose start is too long to repeat on every heap.
@Retention(RetentionPolicy.RUNTIME)
@Inherited
@interface Tag {
    int[] numbers() default {1, 2};

    String text() default "é";

    Class<?> type() default void.class;

    TimeUnit unit();
}

@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE_USE)
@interface Weight {
    double value();
}

@Tag(unit = TimeUnit.DAYS, type = int[].class)
static class Tagged implements Serializable {
    private static final long serialVersionUID = 1;
    List<@Weight(0.5) String> names = new ArrayList<>(List.of("a"));

    void take(int first, @Tag(unit = TimeUnit.HOURS) long second) {}
}

static class Heir extends Tagged {}

public static final class Job implements Runnable {
    @Override
    public void run() {
        IO.println("provided");
    }
}

void annotations() throws Exception {
    Tag tag = Heir.class.getAnnotation(Tag.class);
    IO.println(tag.unit() + tag.text() + tag.type() + Arrays.toString(tag.numbers()));
    IO.println(Tagged.class.getDeclaredField("names").getAnnotatedType());
    IO.println(Tagged.class.getDeclaredMethods()[0].getParameters()[1].getAnnotation(Tag.class).equals(tag));
    Object proxy = java.lang.reflect.Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {IntBinaryOperator.class, Runnable.class}, (_, method, args) -> {
                if (args == null) {
                    throw new IOException(method.getName());
                }
                return (Integer) args[0] + (Integer) args[1];
            });
    IO.println(((IntBinaryOperator) proxy).applyAsInt(1, 2) + " " + proxy.getClass().getModule().isNamed());
    try {
        ((Runnable) proxy).run();
    } catch (UndeclaredThrowableException e) {
        IO.println(e.getCause());
    }
}

void resources() throws Exception {
    ServiceLoader.load(Runnable.class).forEach(Runnable::run);
    IO.println(ResourceBundle.getBundle("words", Locale.GERMANY).getString("heap"));
    ClassLoader loader = getClass().getClassLoader();
    for (String name : List.of("words.properties", "org/jsoup/Jsoup.class", "java/lang/Object.class", "none")) {
        URL url = loader.getResource(name);
        IO.println(url + " " + (url == null ? -1 : url.openStream().readAllBytes().length));
    }
    Class<?> library = Class.forName("org.jsoup.Jsoup");
    IO.println(library.getPackage().getImplementationVendor());
    IO.println(library.getProtectionDomain().getCodeSource().getLocation());
}

void text() {
    IO.println(System.getenv("PATH").equals(System.getenv().get("PATH")) + " " + ZoneId.systemDefault() + System.console());
    IO.println(Arrays.toString("日本語".getBytes(Charset.forName("Shift_JIS"))) + Charset.forName("IBM037"));
    IO.println(DateTimeFormatter.ofLocalizedDateTime(FormatStyle.FULL)
            .localizedBy(Locale.FRANCE)
            .format(Instant.ofEpochSecond(1_720_000_000).atZone(ZoneId.of("Europe/Paris"))));
    for (Locale locale : List.of(Locale.GERMANY, Locale.of("he", "IL"))) {
        IO.println(NumberFormat.getCurrencyInstance(locale).format(-1234.5)
                + NumberFormat.getInstance(locale).format(-1234.5));
    }
    Logger logger = Logger.getLogger("platform");
    logger.setFilter(entry -> {
        IO.println(entry.getSourceMethodName() + ": " + entry.getMessage());
        return false;
    });
    logger.info("logged");
}

void serialization() throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
        out.writeObject(new Heir());
        long captured = bytes.size();
        out.writeObject((LongSupplier & Serializable) () -> captured);
    }
    IO.println(Arrays.hashCode(bytes.toByteArray()));
    ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()));
    IO.println(((Heir) in.readObject()).names + " " + ((LongSupplier) in.readObject()).getAsLong());
}

void main() throws Exception {
    annotations();
    resources();
    text();
    serialization();
}
