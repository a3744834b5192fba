import org.jspecify.annotations.NullMarked;

/** The heaplab command. */
@NullMarked
module dev.heaplab.cli {
    requires com.fasterxml.jackson.jr.ob;
    requires dev.heaplab.harness;
    requires info.picocli;
    requires java.logging;
    requires java.management;
    requires jdk.management;
    requires me.tongfei.progressbar;
    requires net.jqwik.api;
    requires org.junit.platform.launcher;
    requires org.opentest4j;
    requires org.apache.commons.statistics.descriptive;
    requires org.apache.commons.statistics.distribution;
    requires org.apache.commons.codec;
    requires org.apache.commons.csv;
    requires org.apache.commons.io;

    opens dev.heaplab.cli to
            info.picocli;
}
