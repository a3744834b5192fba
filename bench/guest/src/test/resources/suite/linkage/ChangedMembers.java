// Members that went or changed after the program was compiled fail where they are used.
import static suite.Show.attempt;
import static suite.Show.perform;

void main() {
    Evolving e = new Evolving();
    for (int round = 0; round < 2; round++) {
        perform(() -> e.removed(1, ""));
        attempt(() -> e.removedField);
        perform(() -> e.nowStatic());
        perform(() -> Evolving.nowInstance());
        attempt(() -> e.nowStaticField);
        attempt(() -> Evolving.nowInstanceField);
        attempt(() -> Evolving.nowConstant);
    }
}
