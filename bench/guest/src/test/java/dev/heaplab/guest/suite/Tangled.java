package dev.heaplab.guest.suite;

import static java.lang.constant.ConstantDescs.CD_int;

import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * A class file of random methods whose stretches of code jump to each other at will, as javac's never do. Their objects
 * are arrays of one int. Each stretch burns fuel, so a method ends.
 */
final class Tangled {
    private static final ClassDesc SELF = ClassDesc.of("Tangled");
    private static final ClassDesc INTS = CD_int.arrayType();
    private static final MethodTypeDesc INT_TO_INT = MethodTypeDesc.of(CD_int, CD_int);
    private static final MethodTypeDesc BOX = MethodTypeDesc.of(INTS, CD_int);
    private static final int STATIC = Modifier.PUBLIC | Modifier.STATIC;

    private static final int HASH = 0;
    private static final int FUEL = 1;

    /** The variable that only one stretch and its handler have. */
    private static final int OWN = 2;

    private static final int FIRST_SHARED = 3;
    private static final int SHARED = 4;

    private final SplittableRandom random;
    private final CodeBuilder code;
    private final List<Label> stretches;
    private final Label end;

    private Tangled(long seed, CodeBuilder code) {
        this.random = new SplittableRandom(seed);
        this.code = code;
        this.stretches =
                Stream.generate(code::newLabel).limit(random.nextInt(2, 8)).toList();
        this.end = code.newLabel();
    }

    /** Its {@code run(method, start)} calls one of {@code count()} methods. */
    static byte[] classFile(long seed, int count) {
        return ClassFile.of(ClassFile.DeadCodeOption.KEEP_DEAD_CODE).build(SELF, type -> {
            type.withVersion(ClassFile.JAVA_4_VERSION, 0).withFlags(Modifier.PUBLIC);
            type.withMethodBody(
                    "count",
                    MethodTypeDesc.of(CD_int),
                    STATIC,
                    code -> code.loadConstant(count).ireturn());
            type.withMethodBody("box", BOX, STATIC, code -> box(code.iload(0)).areturn());
            type.withMethodBody("run", MethodTypeDesc.of(CD_int, CD_int, CD_int), STATIC, code -> {
                for (int index = 0; index < count; index++) {
                    Label next = code.newLabel();
                    code.iload(0).loadConstant(index).if_icmpne(next);
                    code.iload(1).invokestatic(SELF, "m" + index, INT_TO_INT).ireturn();
                    code.labelBinding(next);
                }
                code.iconst_0().ireturn();
            });
            for (int index = 0; index < count; index++) {
                long own = seed * count + index;
                type.withMethodBody("m" + index, INT_TO_INT, STATIC, code -> new Tangled(own, code).write());
            }
        });
    }

    private static CodeBuilder box(CodeBuilder code) {
        return code.iconst_1()
                .newarray(TypeKind.INT)
                .dup_x1()
                .swap()
                .iconst_0()
                .swap()
                .iastore();
    }

    private void write() {
        code.loadConstant(60).istore(FUEL);
        for (int slot = FIRST_SHARED; slot < FIRST_SHARED + SHARED; slot++) {
            create().astore(slot);
        }
        for (Label stretch : stretches) {
            code.labelBinding(stretch).iinc(FUEL, -1).iload(FUEL).iflt(end);
            if (random.nextBoolean()) {
                guarded();
            } else {
                statements(false);
            }
        }
        code.goto_(anywhere()).labelBinding(end);
        mix(code.aload(shared()));
        code.iload(HASH).ireturn();
    }

    private void guarded() {
        Label after = code.newLabel();
        Label start = create().astore(OWN).newBoundLabel();
        statements(true);
        code.goto_(after);
        Label handler = code.newBoundLabel();
        code.exceptionCatch(start, handler, handler, ClassDesc.of(ArithmeticException.class.getName()));
        mix(code.pop().aload(OWN));
        statements(false);
        code.labelBinding(after);
    }

    private void statements(boolean mayThrow) {
        for (int left = random.nextInt(1, 6); left > 0; left--) {
            switch (random.nextInt(mayThrow ? 8 : 6)) {
                case 0 -> create().astore(shared());
                case 1 -> code.aload(shared()).astore(shared());
                case 2 -> mix(code.aload(shared()));
                case 3 -> create().pop();
                case 4, 5 -> someBits().ifeq(anywhere());
                case 6 -> code.aload(shared()).astore(OWN);
                default -> someBits().iconst_1().swap().idiv().pop();
            }
        }
    }

    private CodeBuilder create() {
        code.iload(HASH).iload(FUEL).iadd();
        return random.nextBoolean() ? box(code) : code.invokestatic(SELF, "box", BOX);
    }

    private CodeBuilder someBits() {
        return code.iload(HASH)
                .iload(FUEL)
                .ixor()
                .loadConstant(1 << random.nextInt(4))
                .iand();
    }

    private static void mix(CodeBuilder withArray) {
        withArray.iconst_0().iaload().iload(HASH).bipush(31).imul().iadd().istore(HASH);
    }

    private int shared() {
        return FIRST_SHARED + random.nextInt(SHARED);
    }

    private Label anywhere() {
        return stretches.get(random.nextInt(stretches.size()));
    }
}
