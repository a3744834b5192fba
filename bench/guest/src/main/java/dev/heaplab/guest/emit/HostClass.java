package dev.heaplab.guest.emit;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CLASS_INIT_NAME;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import dev.heaplab.guest.runtime.Code;
import dev.heaplab.guest.runtime.LineWatcher;
import dev.heaplab.guest.runtime.Site;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.constantpool.FieldRefEntry;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** A class of the host that is being written. The objects that its code uses are static final fields, which the JIT folds. */
public final class HostClass {
    private static final ClassFile FORMAT = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(
            type -> ClassHierarchyResolver.ClassHierarchyInfo.ofClass(type.equals(CD_Object) ? null : CD_Object)));
    private static final ClassDesc MAP = Signatures.describe(Map.class);

    final Target target;

    private final ClassDesc self;
    private final List<Site> sites = new ArrayList<>();

    private final String name;
    private final List<Object> constants = new ArrayList<>();
    private final IdentityHashMap<Object, FieldRefEntry> fields = new IdentityHashMap<>();

    /** A finished class. Its line numbers count its {@code sites} from 1. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Written(String name, byte[] bytes, List<Object> constants, List<Site> sites) {}

    public HostClass(Target target, String name) {
        this.target = target;
        this.name = name;
        this.self = ClassDesc.ofInternalName(name);
    }

    public ClassDesc self() {
        return self;
    }

    int lineOf(Site site) {
        sites.add(site);
        return sites.size();
    }

    void loadConstant(CodeBuilder code, Object value) {
        Class<?> type = value instanceof LineWatcher ? LineWatcher.class : value.getClass();
        FieldRefEntry field = fields.get(value);
        if (field == null) {
            field = code.constantPool()
                    .fieldRefEntry(self, "c".concat(Integer.toString(constants.size())), Signatures.describe(type));
            fields.put(value, field);
            constants.add(value);
        }
        code.getstatic(field);
    }

    /** Writes a class. Unless it is abstract or extends {@link Code} itself, it gets one instance. */
    public Written write(ClassDesc superclass, int flags, Consumer<ClassBuilder> members) {
        boolean isAbstract = Modifier.isAbstract(flags);
        boolean hasInstance = !isAbstract && !superclass.equals(Signatures.describe(Code.class));
        byte[] bytes = FORMAT.build(self, type -> {
            members.accept(type.withFlags(Modifier.PUBLIC | flags).withSuperclass(superclass));
            if (hasInstance || isAbstract) {
                type.withMethodBody(
                        INIT_NAME,
                        MTD_void,
                        Modifier.PUBLIC,
                        code -> code.aload(0)
                                .invokespecial(superclass, INIT_NAME, MTD_void)
                                .return_());
            }
            if (hasInstance || !constants.isEmpty()) {
                type.withMethodBody(
                        CLASS_INIT_NAME, MTD_void, Modifier.STATIC, code -> initialize(type, code, hasInstance));
            }
        });
        return new Written(name, bytes, constants, sites);
    }

    private void initialize(ClassBuilder type, CodeBuilder code, boolean hasInstance) {
        Helper.of(Code.class, "constants").invoke(code.ldc(self));
        for (int index = 0; index < constants.size(); index++) {
            FieldRefEntry field = Objects.requireNonNull(fields.get(constants.get(index)));
            type.withField(field.name(), field.type(), Modifier.STATIC | Modifier.FINAL);
            code.dup()
                    .loadConstant(index)
                    .aaload()
                    .checkcast(field.typeSymbol())
                    .putstatic(field);
        }
        if (hasInstance) {
            code.loadConstant(constants.size())
                    .aaload()
                    .checkcast(MAP)
                    .ldc(self)
                    .new_(self)
                    .dup()
                    .invokespecial(self, INIT_NAME, MTD_void);
            code.invokeinterface(MAP, "put", MethodTypeDesc.of(CD_Object, CD_Object, CD_Object));
            constants.add(target.instances);
        }
        code.return_();
    }
}
