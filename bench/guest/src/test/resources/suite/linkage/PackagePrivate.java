// A package-private method is overridden only from its package.
import static suite.Show.show;

static class Stranger extends suite.Guarded {
    String name() {
        return "stranger";
    }
}

static class Heir extends suite.Guarded.Opened {
    public String name() {
        return "heir";
    }
}

void main() {
    show(new Stranger().describe(), new Stranger().name(), new Heir().describe());
}
