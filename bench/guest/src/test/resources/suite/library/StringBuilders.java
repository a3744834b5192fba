// Growth, inflation to two bytes a character, and edits.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    StringBuilder b = new StringBuilder(1);
    b.append(1)
            .append(2.5f)
            .append('c')
            .append(true)
            .append(Long.MIN_VALUE)
            .append((Object) null)
            .append(new char[] {'x', 'y'});
    show(b, b.capacity());
    b.insert(1, '\u20ac')
            .appendCodePoint(0x1f600)
            .reverse()
            .delete(3, 9)
            .replace(4, 5, "long")
            .setCharAt(2, '_');
    show(b, b.indexOf("long"));
    b.setLength(3);
    show(b, new StringBuffer("sync").insert(0, 1.5));
    attempt(() -> b.deleteCharAt(3));
}
