package dev.heaplab.guest.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.heaplab.collector.CollectorPlugin;
import dev.heaplab.collector.Trait;
import dev.heaplab.contract.Matrix;
import dev.heaplab.contract.Variant;
import dev.heaplab.model.Access;
import dev.heaplab.plugin.Plugins;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Every program prints and exits on the heap as it does on HotSpot. */
class DifferentialTest {
    private static final boolean STRESS = Boolean.getBoolean("heaplab.stress");
    private static final long SEED = Long.getLong("heaplab.seed", 1);
    private static final Pattern PROGRAMS = Pattern.compile(System.getProperty("heaplab.programs", ""));
    private static final Pattern HEAPS =
            Pattern.compile(System.getProperty("heaplab.heaps", ""), Pattern.CASE_INSENSITIVE);
    private static final int GENERATED = STRESS ? 20 : 8;
    private static final List<Integer> INTERVALS = List.of(7, 19, 53);
    private static final int RUNS = Integer.getInteger("heaplab.runs", 1);
    private static final List<Session.Checks> THREADED_CHECKS =
            List.of(new Session.Checks(0, false), new Session.Checks(997, false), new Session.Checks(0, true));

    /** Few calls, so that short programs too run hot code, and with profiles that turn out wrong. */
    private static final List<Integer> HOT_CALLS = List.of(1, 4, 100);

    @TempDir
    static Path classes;

    @TestFactory
    Stream<DynamicTest> aProgramEndsAsOnHotSpot() throws Exception {
        List<Program> programs = Programs.build(classes, SEED, GENERATED).stream()
                .filter(program -> PROGRAMS.matcher(program.toString()).find())
                .toList();
        Map<Program, Ending> expected = HotSpot.endings(classes, programs);
        List<Session> sessions = Stream.concat(
                        sessions().stream().filter(DifferentialTest::isWanted),
                        threadedSessions().stream()
                                .filter(DifferentialTest::isWanted)
                                .limit(STRESS ? Long.MAX_VALUE : THREADED_CHECKS.size()))
                .toList();
        assertThat(sessions).as("the heaps that heaplab.heaps matches").isNotEmpty();
        assertThat(programs).as("the programs that heaplab.programs matches").isNotEmpty();
        Map<Session, List<Program>> plan = plan(programs, sessions);
        return plan.keySet().stream()
                .flatMap(session -> plan.get(session).stream()
                        .map(program -> check(program, session, expected.get(program)))
                        .onClose(session::close));
    }

    private static DynamicTest check(Program program, Session session, Ending expected) {
        String name = program + " on " + session + ", seed " + SEED;
        return dynamicTest(name, () -> {
            for (int run = 1; run <= (program.isThreaded() ? RUNS : 1); run++) {
                assertThat(session.run(program)).as("%s, run %d", name, run).isEqualTo(expected);
            }
        });
    }

    private static boolean isWanted(Session session) {
        return HEAPS.matcher(session.toString()).find();
    }

    /** Under stress each program runs in every session that can run it, and otherwise in one of them, by turns. */
    private static Map<Session, List<Program>> plan(List<Program> programs, List<Session> sessions) {
        Map<Session, List<Program>> plan = new LinkedHashMap<>();
        long turn = SEED;
        for (Program program : programs.stream()
                .sorted(Comparator.comparing(Program::runsAlone))
                .toList()) {
            List<Session> able =
                    sessions.stream().filter(session -> session.canRun(program)).toList();
            for (Session session :
                    STRESS || able.isEmpty() ? able : List.of(able.get(Math.floorMod(turn++, able.size())))) {
                plan.computeIfAbsent(session, _ -> new ArrayList<>()).add(program);
            }
        }
        return plan;
    }

    /** Each collector in both access modes, one of them with forced collections. The seed chooses the rest. */
    private static List<Session> sessions() {
        Random random = new Random(SEED);
        List<Session> sessions = new ArrayList<>();
        long turn = SEED;
        for (CollectorPlugin collector : Plugins.installed().all(CollectorPlugin.class)) {
            for (Access access : Access.values()) {
                List<Variant> variants =
                        Matrix.of(collector).only("access", access.toString()).whole();
                boolean forced = turn++ % 2 == 0 && !collector.traits().contains(Trait.NEVER_COLLECTS);
                sessions.add(new Session(
                        classes,
                        variants.get(random.nextInt(variants.size())),
                        new Session.Checks(forced ? INTERVALS.get(random.nextInt(INTERVALS.size())) : 0, !forced),
                        HOT_CALLS.get(sessions.size() % HOT_CALLS.size()),
                        false));
            }
            turn++;
        }
        return sessions;
    }

    /** One for each collector that collects, in an order that the seed chooses. The next seed gives each the next checks. */
    private static List<Session> threadedSessions() {
        Random random = new Random(SEED);
        List<Session> sessions = new ArrayList<>();
        for (CollectorPlugin collector : Plugins.installed().all(CollectorPlugin.class)) {
            if (!collector.traits().contains(Trait.NEVER_COLLECTS)) {
                List<Variant> variants = Matrix.of(collector).whole();
                Session.Checks checks =
                        THREADED_CHECKS.get(Math.floorMod(SEED + sessions.size(), THREADED_CHECKS.size()));
                sessions.add(new Session(
                        classes, variants.get(random.nextInt(variants.size())), checks, HOT_CALLS.getLast(), true));
            }
        }
        Collections.shuffle(sessions, random);
        return sessions;
    }
}
