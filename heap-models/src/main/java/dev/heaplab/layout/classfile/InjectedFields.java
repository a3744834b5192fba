package dev.heaplab.layout.classfile;

import static dev.heaplab.layout.Kind.BOOLEAN;
import static dev.heaplab.layout.Kind.BYTE;
import static dev.heaplab.layout.Kind.INT;
import static dev.heaplab.layout.Kind.LONG;
import static dev.heaplab.layout.Kind.REF;
import static dev.heaplab.layout.Kind.SHORT;

import dev.heaplab.layout.FieldSpec;
import dev.heaplab.layout.Kind;
import dev.heaplab.plugin.ConfigurationException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The fields that 64-bit HotSpot adds to a class as it loads it, after the declared ones. They belong to a JDK's own
 * classes, so the class file's version chooses them, and not the layout.
 */
final class InjectedFields {
    private record Injection(String owner, FieldSpec field, List<Integer> releases) {}

    private static final int VERSION_BEFORE_JAVA_1 = 44;
    private static final List<Integer> RELEASES = List.of(8, 17, 25);

    private static final List<Injection> INJECTIONS = List.of(
            inject("java.lang.Class", LONG, "klass", 8, 17, 25),
            inject("java.lang.Class", LONG, "array_klass", 8, 17, 25),
            inject("java.lang.Class", INT, "oop_size", 8, 17, 25),
            inject("java.lang.Class", INT, "static_oop_field_count", 8, 17, 25),
            inject("java.lang.Class", REF, "protection_domain", 8, 17),
            inject("java.lang.Class", REF, "init_lock", 8),
            inject("java.lang.Class", REF, "signers_name", 8, 17),
            inject("java.lang.Class", REF, "source_file", 17, 25),
            inject("java.lang.Class", REF, "<init_lock>", 25),
            inject("java.lang.ClassLoader", LONG, "loader_data", 8, 17, 25),
            inject("java.lang.InternalError", BOOLEAN, "during_unsafe_access", 17, 25),
            inject("java.lang.Module", LONG, "module_entry", 17, 25),
            inject("java.lang.StackFrameInfo", SHORT, "version", 17, 25),
            inject("java.lang.String", BYTE, "flags", 17, 25),
            inject("java.lang.Thread", LONG, "jvmti_thread_state", 25),
            inject("java.lang.Thread", INT, "jvmti_VTMS_transition_disable_count", 25),
            inject("java.lang.Thread", BOOLEAN, "jvmti_is_in_VTMS_transition", 25),
            inject("java.lang.Thread", SHORT, "jfr_epoch", 25),
            inject("java.lang.VirtualThread", LONG, "objectWaiter", 25),
            inject("java.lang.invoke.CallSite", LONG, "vmdependencies", 25),
            inject("java.lang.invoke.CallSite", LONG, "last_cleanup", 25),
            inject("java.lang.invoke.MemberName", REF, "vmloader", 8),
            inject("java.lang.invoke.MemberName", LONG, "vmindex", 8, 17, 25),
            inject("java.lang.invoke.MemberName", LONG, "vmtarget", 8),
            inject("java.lang.invoke.MethodHandleNatives$CallSiteContext", LONG, "vmdependencies", 17),
            inject("java.lang.invoke.MethodHandleNatives$CallSiteContext", LONG, "last_cleanup", 17),
            inject("java.lang.invoke.ResolvedMethodName", REF, "vmholder", 17),
            inject("java.lang.invoke.ResolvedMethodName", LONG, "vmtarget", 17, 25),
            inject("jdk.internal.vm.StackChunk", REF, "cont", 25),
            inject("jdk.internal.vm.StackChunk", BYTE, "flags", 25),
            inject("jdk.internal.vm.StackChunk", LONG, "pc", 25),
            inject("jdk.internal.vm.StackChunk", INT, "maxThawingSize", 25),
            inject("jdk.internal.vm.StackChunk", BYTE, "lockStackSize", 25));

    /** Flight Recorder adds its fields to every concrete class below these. */
    private static final Set<String> EVENT_ROOTS = Set.of("jdk.internal.event.Event", "jdk.jfr.Event");

    private static final List<FieldSpec> EVENT_FIELDS = List.of(LONG.field("startTime"), LONG.field("duration"));

    private InjectedFields() {}

    static Stream<InstanceField> of(ClassFields type, List<ClassFields> ancestors) {
        boolean event = !type.isAbstract() && ancestors.stream().anyMatch(above -> EVENT_ROOTS.contains(above.name()));
        return (event ? EVENT_FIELDS.stream() : byName(type)).map(field -> {
            String fieldType =
                    field.kind() == REF ? "java.lang.Object" : field.kind().toString();
            return new InstanceField(type.name(), fieldType, field, true);
        });
    }

    private static Stream<FieldSpec> byName(ClassFields type) {
        int release = type.majorVersion() - VERSION_BEFORE_JAVA_1;
        List<Injection> injections = INJECTIONS.stream()
                .filter(injection -> injection.owner().equals(type.name()))
                .toList();
        if (!injections.isEmpty() && !RELEASES.contains(release)) {
            throw new ConfigurationException(
                    "This %s is from JDK %d. The fields that the VM adds to it are known only for JDK 8, 17 and 25."
                            .formatted(type.name(), release));
        }
        return injections.stream()
                .filter(injection -> injection.releases().contains(release))
                .map(Injection::field);
    }

    private static Injection inject(String owner, Kind kind, String name, Integer... releases) {
        return new Injection(owner, kind.field(name), List.of(releases));
    }
}
