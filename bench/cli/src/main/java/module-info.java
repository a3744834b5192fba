import org.jspecify.annotations.NullMarked;

/** The heaplab command. */
@NullMarked
module dev.heaplab.cli {
    requires com.fasterxml.jackson.jr.ob;
    requires dev.heaplab.harness;
    requires info.picocli;
    requires java.logging;
    requires java.management;
    requires net.jqwik.api;
    requires org.junit.platform.launcher;
    requires org.opentest4j;
    requires org.apache.commons.statistics.descriptive;

    opens dev.heaplab.cli to
            info.picocli;
}
