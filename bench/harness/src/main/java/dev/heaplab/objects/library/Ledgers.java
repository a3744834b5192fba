package dev.heaplab.objects.library;

import dev.heaplab.objects.program.Share;
import java.util.SplittableRandom;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;
import org.pcollections.PSortedSet;
import org.pcollections.PVector;
import org.pcollections.TreePSet;
import org.pcollections.TreePVector;

/**
 * Ledgers in PCollections' persistent maps, sets and vectors. Each keeps its last versions, which share most of their
 * nodes. An edit adds a version with some transfers, and writes how the richest accounts have changed since the oldest.
 */
public final class Ledgers extends Documents<PVector<Ledgers.Version>> {
    private static final int ACCOUNTS = 256;
    private static final int VERSIONS = 8;
    private static final int TRANSFERS = 4;
    private static final int REPORTED = 5;

    record Account(String name, long balance) implements Comparable<Account> {
        /** The richest comes first. */
        @Override
        public int compareTo(Account other) {
            return balance == other.balance ? name.compareTo(other.name) : Long.compare(other.balance, balance);
        }
    }

    record Version(PVector<String> names, PMap<String, Account> accounts, PSortedSet<Account> ranking) {
        Version open(Account account) {
            return new Version(names.plus(account.name), accounts.plus(account.name, account), ranking.plus(account));
        }

        @SuppressWarnings("NullAway") // Every name has an account.
        Version credit(int number, long amount) {
            Account before = accounts.get(names.get(number));
            Account after = new Account(before.name, before.balance + amount);
            return new Version(
                    names,
                    accounts.plus(after.name, after),
                    ranking.minus(before).plus(after));
        }
    }

    public Ledgers(Size size, Share share) {
        super(size, share);
    }

    @Override
    PVector<Version> create(SplittableRandom random) {
        Version first = new Version(TreePVector.empty(), HashTreePMap.empty(), TreePSet.empty());
        for (int number = 0; number < ACCOUNTS; number++) {
            first = first.open(new Account(word(random) + number, random.nextInt(100_000)));
        }
        PVector<Version> history = TreePVector.singleton(first);
        while (history.size() < VERSIONS) {
            history = history.plus(next(history.getLast(), random));
        }
        return history;
    }

    @Override
    @SuppressWarnings("NullAway") // Every version has the same names.
    Edit<PVector<Version>> edit(PVector<Version> history, SplittableRandom random) {
        Version newest = next(history.getLast(), random);
        PMap<String, Account> oldest = history.getFirst().accounts;
        StringBuilder report = new StringBuilder();
        newest.ranking.stream()
                .limit(REPORTED)
                .forEach(account -> report.append(account.name)
                        .append(' ')
                        .append(account.balance - oldest.get(account.name).balance)
                        .append('\n'));
        return new Edit<>(history.minus(0).plus(newest), report.toString());
    }

    private static Version next(Version last, SplittableRandom random) {
        Version version = last;
        for (int left = TRANSFERS; left > 0; left--) {
            long amount = random.nextInt(1, 10_000);
            version = version.credit(random.nextInt(ACCOUNTS), -amount).credit(random.nextInt(ACCOUNTS), amount);
        }
        return version;
    }
}
