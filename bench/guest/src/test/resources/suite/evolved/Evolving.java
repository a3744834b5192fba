// Replaces ../support/Evolving.java once the programs are compiled.
class Evolving {
    static final int nowConstant = 7;
    static int nowStaticField;
    int nowInstanceField;

    static void nowStatic() {}

    static void call(Growing growing) {
        growing.added(1);
    }

    void nowInstance() {}

    static void callBase(GrowingBase base) {
        base.size(null);
    }

    static void callBare(Bare bare) {
        bare.added();
    }
}

interface Growing {
    default void shared() {}

    void added(int number);
}

interface Rival {
    default void shared() {}
}

class FormerImplementor {}

abstract class NowAbstract {}

abstract class GrowingBase {
    abstract long size(String[] names);
}

interface Bare {
    void added();
}

interface NowInterface {
    static void call() {}
}
