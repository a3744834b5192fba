// Printing to both streams, and replacing one.
import static suite.Show.show;

void main() {
    PrintStream out = System.out;
    out.print(1.5f);
    out.print(new char[] {'a', '\u20ac'});
    out.write('!');
    out.println();
    System.err.printf("%s%n", "error");
    out.println("x".repeat(20_000));
    ByteArrayOutputStream caught = new ByteArrayOutputStream();
    System.setOut(new PrintStream(caught));
    IO.print("caught");
    System.setOut(out);
    show(caught, out.checkError());
}
