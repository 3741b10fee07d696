"""Reads one sangi expression a line, and prints its value from mpmath and the textbook definitions."""

import re
import sys

import mpmath
from mpmath import mp, mpf

mp.dps = 70
SAME_NAMES = "sin cos tan atan sinh tanh asinh exp ln sqrt erf erfc gamma pi inf mpf"
names = {name: getattr(mpmath, name) for name in SAME_NAMES.split()}


def beta_share(a, b, x):
    return mp.betainc(a, b, 0, x, regularized=True)


def increasing_root(f, low, high):
    for _ in range(200):
        middle = (low + high) / 2
        low, high = (middle, high) if f(middle) < 0 else (low, middle)
    return low


def t_cdf(t, df):
    tail = beta_share(df / 2, 0.5, df / (df + t * t)) / 2
    return tail if t < 0 else 1 - tail


def continuous(name, pdf, cdf, sf, spread):
    def inverse(p, *shape):
        gap = (lambda x: cdf(x, *shape) - p) if p < 0.5 else (lambda x: (1 - p) - sf(x, *shape))
        return spread(increasing_root(lambda u: gap(spread(u)), mpf(-16), mpf(16)))

    names.update({name + "pdf": pdf, name + "cdf": cdf, name + "sf": sf, name + "inv": inverse})


def discrete(name, mass, last):
    def cdf(k, *shape):
        return mp.fsum(mass(j, *shape) for j in range(int(k) + 1))

    def sf(k, *shape):
        return mp.fsum(mass(j, *shape) for j in range(int(k) + 1, int(last(k, *shape)) + 1))

    def inverse(q, *shape):
        return next(mpf(k) for k in range(10**6) if cdf(k, *shape) >= q)

    names.update({name + "pdf": mass, name + "cdf": cdf, name + "sf": sf, name + "inv": inverse})


continuous("norm", mp.npdf, mp.ncdf, lambda x: mp.ncdf(-x), lambda u: 4 * u)
continuous(
    "t",
    lambda t, df: (1 + t * t / df) ** (-(df + 1) / 2) / mp.sqrt(df) / mp.beta(0.5, df / 2),
    t_cdf,
    lambda t, df: t_cdf(-t, df),
    lambda u: mp.sinh(8 * u),
)
continuous(
    "chi2",
    lambda x, df: (x / 2) ** (df / 2) * mp.exp(-x / 2) / mp.gamma(df / 2) / x,
    lambda x, df: mp.gammainc(df / 2, 0, x / 2, regularized=True),
    lambda x, df: mp.gammainc(df / 2, x / 2, regularized=True),
    lambda u: mp.exp(u if u > 0 else 16 * u),
)
continuous(
    "f",
    lambda x, m, n: mp.sqrt((m * x) ** m * n**n / (m * x + n) ** (m + n)) / x / mp.beta(m / 2, n / 2),
    lambda x, m, n: beta_share(m / 2, n / 2, m * x / (m * x + n)),
    lambda x, m, n: beta_share(n / 2, m / 2, n / (m * x + n)),
    lambda u: mp.exp(16 * u),
)
discrete("binom", lambda k, n, p: mp.binomial(n, k) * p**k * (1 - p) ** (n - k), lambda k, n, p: n)
discrete("poisson", lambda k, mean: mean**k * mp.exp(-mean) / mp.factorial(k), lambda k, mean: k + 3 * mean + 200)


def balance(rate, nper, pmt, pv, due):
    for _ in range(int(nper)):
        pv = (pv + pmt) * (1 + rate) if due else pv * (1 + rate) + pmt
    return pv


def pmt(rate, nper, pv, fv=0, due=0):
    return -(fv + balance(rate, nper, 0, pv, due)) / balance(rate, nper, 1, 0, due)


def ipmt(rate, per, nper, pv, fv=0, due=0):
    owed = balance(rate, per - 1, pmt(rate, nper, pv, fv, due), pv, due)
    return mpf(0) if due and per == 1 else -owed * rate / (1 + rate if due else 1)


def npv(rate, values):
    return mp.fsum(value / (1 + rate) ** (k + 1) for k, value in enumerate(values))


def integrate(f, a, b):
    if b != mp.inf:
        return mp.quad(f, mp.linspace(a, b, 9))
    if f(1000) * f(1000 + mp.pi) < 0:
        with mp.workdps(36):
            return mp.quadosc(f, [a, b], omega=1)
    return mp.quad(f, [a, a + 1, a + 10, b])


names.update(
    pmt=pmt,
    ipmt=ipmt,
    ppmt=lambda rate, per, *loan: pmt(rate, *loan) - ipmt(rate, per, *loan),
    fv=lambda rate, nper, pmt, pv=0, due=0: -balance(rate, nper, pmt, pv, due),
    pv=lambda rate, nper, pmt, fv=0, due=0: -(fv + balance(rate, nper, pmt, 0, due)) / (1 + rate) ** nper,
    nper=lambda rate, pmt, pv: mp.findroot(lambda n: pv + pmt * (1 - (1 + rate) ** -n) / rate, 1),
    rate=lambda nper, pmt, pv: increasing_root(lambda rate: balance(rate, nper, pmt, pv, 0), mpf(-0.9), mpf(9)),
    npv=npv,
    irr=lambda values: increasing_root(lambda rate: -npv(rate, values), mpf(-0.9), mpf(9)),
    solve=increasing_root,
    derivative=lambda f, at, order=1: mp.diff(f, at, int(order)),
    integrate=integrate,
    sum=lambda f, a, b: mp.nsum(f, [a, b]),
)


def evaluate(expression):
    python = re.sub(r"^(solve|integrate|derivative|sum)\((.*), ([xk]),", r"\1(lambda \3: \2,", expression.replace("^", "**"))
    return eval(re.sub(r"(?<![a-z\d])\d+\.?\d*(e[-+]?\d+)?", r"mpf('\g<0>')", python), names)


if __name__ == "__main__":
    for line in sys.stdin:
        print(mp.nstr(evaluate(line.strip()), 50, min_fixed=0, max_fixed=0))
