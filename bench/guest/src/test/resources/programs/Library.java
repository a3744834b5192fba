import java.io.*;
import java.lang.ref.*;
import java.math.*;
import java.nio.ByteBuffer;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.stream.*;

public class Library {
    interface Part { Object run() throws Exception; }

    static void show(Part part) throws Exception {
        System.out.println(part.run());
    }

    public static void main(String[] args) throws Exception {
        show(() -> new TreeMap<>(Map.of("b", 2.5, "a", 1e-9)) + " " + EnumSet.allOf(Thread.State.class));
        show(() -> IntStream.range(0, 50).boxed().collect(Collectors.groupingBy(i -> i % 3, Collectors.summingInt(i -> i))));
        show(() -> BigInteger.TWO.pow(300).mod(BigInteger.valueOf(1_000_003)) + " " + new BigDecimal("1.10").divide(BigDecimal.TEN));
        show(() -> "a1b22c".replaceAll("(\\d+)", "<$1>") + "x,y".split(",")[1].toUpperCase() + Math.sin(1));
        show(() -> String.format("%5d %,d %.3f %s %x", 1, 1234567, Math.PI, List.of(1), 255) + String.format(Locale.GERMANY, " %,.2f", 1234.5));
        show(() -> new Random(1).nextGaussian() + " " + new Random(2).ints(3, 0, 9).sorted().boxed().toList());
        show(() -> new AtomicReference<>("a").updateAndGet(s -> s + new AtomicBoolean().getAndSet(true) + new AtomicLongArray(2).addAndGet(1, 5)));
        show(() -> new ConcurrentLinkedQueue<>(List.of(1, 2)).poll() + " " + new ConcurrentHashMap<>(Map.of(1, 2)));
        show(() -> ByteBuffer.allocateDirect(16).putLong(5).put(new byte[] {1, 2}).flip().getLong());
        show(() -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            new DataOutputStream(bytes).writeDouble(2.5);
            return Arrays.toString(bytes.toByteArray());
        });
        show(() -> {
            ReferenceQueue<Object> queue = new ReferenceQueue<>();
            WeakReference<Object> weak = new WeakReference<>(new Object(), queue);
            SoftReference<String> soft = new SoftReference<>(new String("soft"));
            System.gc();
            return (queue.remove() == weak) + " " + weak.get() + " " + soft.get();
        });
        show(() -> ThreadLocal.withInitial(() -> Thread.currentThread().getName()).get());
        show(() -> Character.UnicodeScript.of('a') + " " + java.time.LocalDate.of(2024, 2, 28).plusDays(2));
        show(() -> new Scanner("12 ab").nextInt() + new java.text.DecimalFormat("#,##0.00").format(1234.5));
        throw new IllegalStateException("the end", new IOException("why"));
    }
}
