// The most specific default wins, and a class wins over all.
import static suite.Show.show;

interface Top {
    default String name() {
        return "top";
    }
}

interface Left extends Top {
    default String name() {
        return "left";
    }
}

interface Right extends Top {}

interface Again extends Left {
    String name();
}

static class Diamond implements Right, Left, Top {}

static class Plain {
    public String name() {
        return "plain";
    }
}

static class Mixed extends Plain implements Again {}

static class Chooser implements Left, Right {
    public String name() {
        return Left.super.name() + "!";
    }
}

static class Inherits extends Diamond {
    public String name() {
        return super.name() + "?";
    }
}

void main() {
    for (Top top : List.of(
            new Diamond(), new Mixed(), new Chooser(), new Inherits(), new Right() {}, (Again) () -> "lambda")) {
        show(top.name());
    }
}
