// Reading, setting and clearing.
import static suite.Show.attempt;
import static suite.Show.show;

void main() {
    show(
            System.getProperty("java.specification.version"),
            System.getProperty("suite.absent", "default"),
            System.setProperty("suite.own", "12"),
            Integer.getInteger("suite.own"),
            System.clearProperty("suite.own"),
            System.lineSeparator().length(),
            System.getenv("SUITE_ABSENT"),
            Runtime.version().feature());
    attempt(() -> System.getProperty(""));
}
