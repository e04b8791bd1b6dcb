// Compiled beside a program in Java; patches.hpp says what a probe does.
package swanlake;

import java.io.*;
import java.util.*;

public class Probe extends Thread {
    public static int edit;
    static long stepsLeft, tracedSteps, sampleMs;
    static volatile int current;
    static final BitSet traced = new BitSet();

    static {
        try (BufferedReader file = new BufferedReader(new FileReader(".probe"))) {
            String[] settings = file.readLine().split(" ");
            edit = Integer.parseInt(settings[0]);
            stepsLeft = Long.parseLong(settings[1]);
            tracedSteps = Long.parseLong(settings[2]);
            sampleMs = Long.parseLong(settings[3]);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        if (sampleMs > 0) {
            Thread sampler = new Probe();
            sampler.setDaemon(true);
            sampler.start();
        }
    }

    static void tell(int statement) {
        System.err.println("@".concat(Integer.toString(statement)));
    }

    public static void step(int statement) {
        if (sampleMs > 0)
            current = statement;
        if (--stepsLeft >= tracedSteps)
            return;
        if (!traced.get(statement))
            tell(statement);
        traced.set(statement);
        if (stepsLeft < 0)
            System.exit(3);
    }

    @Override
    public void run() {
        try {
            for (;; tell(current)) sleep(sampleMs);
        } catch (InterruptedException ended) {
        }
    }
}
