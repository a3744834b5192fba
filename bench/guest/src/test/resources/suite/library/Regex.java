// Groups, lookaround, replacement and syntax errors.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    Matcher m = Pattern.compile("(?<user>[\\w.]+)@(\\p{L}+)(?=\\.)").matcher("a.b@host.org, c@\u00e9cole.fr");
    while (m.find()) {
        show(m.group("user"), m.group(2), m.start());
    }
    show(
            "aBBa abab".replaceAll("(?i)(a)(b+)", "$2$1"),
            "x1y22z".split("\\d+"),
            "abab".matches("(ab)\\1"),
            Pattern.compile("a*?b|c").matcher("aabc").replaceAll(r -> "<" + r.group() + ">"));
    attempt(() -> Pattern.compile("(a["));
}
