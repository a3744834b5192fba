/** The smallest program: {@code ./heaplab java examples/guest/Hello.java}. */
public class Hello {
    public static void main(String[] args) {
        System.out.println("Hello, heap");
    }
}
