package io.platen.benchmarks;

/**
 * What one record cost a contender.
 *
 * @param bytes allocated on the heap; NaN for a program that has none
 */
public record Figures(double nanos, double bytes) {}
