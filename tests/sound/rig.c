#include "rig.h"

static const double TURN = 6.283185307179586;

int16_t tape[TAPE][2];
int recorded;

int16_t *tape_extend(int frames) {
    assert_true(recorded + frames <= TAPE);
    recorded += frames;
    return tape[recorded - frames];
}

static double middle(int frame) {
    return (tape[frame][LEFT] + tape[frame][RIGHT]) / 2.0;
}

static double decibels(double energy, int frames) {
    return 10 * log10((energy / frames + 1e-6) / (32768.0 * 32768));
}

double level_of_ear(int ear, int from, int to) {
    double energy = 0;
    for (int i = from; i < to; i++)
        energy += (double)tape[i][ear] * tape[i][ear];
    return decibels(energy, to - from);
}

double level(int from, int to) {
    double energy = 0;
    for (int i = from; i < to; i++)
        energy += middle(i) * middle(i);
    return decibels(energy, to - from);
}

// Through a Butterworth high-pass filter of the fourth order, as two biquads.
double level_above(double hertz, int from, int to) {
    double slope = tan(TURN / 2 * hertz / SAMPLE_RATE);
    const double damping[] = {1.847759 * slope, 0.765367 * slope};
    double square = slope * slope;
    double memory[2][2] = {{0}};
    double energy = 0;
    for (int i = from; i < to; i++) {
        double value = middle(i);
        for (int stage = 0; stage < 2; stage++) {
            double *last = memory[stage];
            double next =
                (value - 2 * (square - 1) * last[0] - (1 - damping[stage] + square) * last[1]) /
                (1 + damping[stage] + square);
            value = next - 2 * last[0] + last[1];
            last[1] = last[0];
            last[0] = next;
        }
        energy += value * value;
    }
    return decibels(energy, to - from);
}

// Goertzel's algorithm, under a parabolic window.
double level_at(double hertz, int from, int to) {
    double factor = 2 * cos(TURN * hertz / SAMPLE_RATE);
    double last = 0;
    double before = 0;
    double length = to - from;
    for (int i = from; i < to; i++) {
        double next =
            middle(i) * 6 * (i - from) * (to - i) / (length * length) + factor * last - before;
        before = last;
        last = next;
    }
    return decibels(2 * (last * last + before * before - factor * last * before) / length,
                    to - from);
}

int sharpest_edge(int from, int to) {
    double most = 0;
    for (int i = from + 4; i < to; i++)
        most = fmax(most, fabs(middle(i) - 4 * middle(i - 1) + 6 * middle(i - 2) -
                               4 * middle(i - 3) + middle(i - 4)));
    return (int)most / 3;
}

double hertz_of(double pitch) {
    return 440 * pow(2, (pitch - 69) / 12);
}

int loudest_pitch(int lowest, int highest, int from, int to) {
    int loudest = lowest;
    double most = -INFINITY;
    for (int pitch = lowest; pitch <= highest; pitch++) {
        double found = level_at(hertz_of(pitch), from, to);
        loudest = found > most ? pitch : loudest;
        most = fmax(most, found);
    }
    return loudest;
}
