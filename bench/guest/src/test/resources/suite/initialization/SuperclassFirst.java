// Static and instance initialisers run from the top down, in textual order.
import static suite.Show.show;

static class Top {
    static {
        show("top static");
    }

    {
        show("top block");
    }

    Top() {
        show("top constructor");
    }
}

static class Bottom extends Top {
    static int first = noted(1);

    static {
        show("bottom static");
    }

    static int second = noted(2);
    int third = noted(3);
}

static int noted(int n) {
    show(n);
    return n;
}

void main() {
    show("main");
    new Bottom();
    new Bottom();
}
