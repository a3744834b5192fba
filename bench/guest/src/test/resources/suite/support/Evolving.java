// What the linkage programs are compiled against. They run against ../evolved, and without Absent.
class Evolving {
    static int nowInstanceField;
    static int nowConstant;
    int removedField;
    int nowStaticField;

    static void nowInstance() {}

    static void call(Growing growing) {}

    void removed(int number, String text) {}

    void nowStatic() {}

    static void callBase(GrowingBase base) {}

    static void callBare(Bare bare) {}
}

interface Growing {
    default void shared() {}
}

interface Rival {}

class FormerImplementor implements Growing {}

class NowAbstract {}

class NowInterface {
    static void call() {}
}

class Absent {}

class Orphan extends Absent {}

abstract class GrowingBase {}

interface Bare {}
