import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The loops that the host runs, at every length and place around a word's ends. */
public class StringKernels {
    void main() {
        for (int length = 0; length < 27; length++) {
            long sum = 0;
            String plain = "abcdefghijklmnopqrstuvwxyz".substring(0, length);
            for (int place = 0; place < length; place++) {
                for (char odd : new char[] {'\u00e9', '\u0080', '\u20ac', '\0'}) {
                    char[] chars = plain.toCharArray();
                    chars[place] = odd;
                    String changed = new String(chars);
                    sum = 31 * sum + changed.hashCode() + changed.indexOf(odd) + changed.indexOf(odd, place + 1);
                    sum = 31 * sum + Arrays.hashCode(changed.getBytes(StandardCharsets.UTF_8));
                    sum = 31 * sum + (changed.equals(plain) ? 1 : 0) + (changed.equals(new String(chars)) ? 2 : 0);
                    sum = 31 * sum + (plain + odd).substring(place, length).hashCode();
                }
                byte[] bytes = plain.getBytes(StandardCharsets.ISO_8859_1);
                System.arraycopy(bytes, 0, bytes, place, length - place);
                System.arraycopy(bytes, place, bytes, 0, length - place);
                sum = 31 * sum + Arrays.hashCode(bytes);
            }
            System.out.println(length + " " + sum);
        }
    }
}
