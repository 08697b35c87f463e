"""The curriculum standards that the questions practise, in our own words."""

from tablegames.core.text import Catalog

_ = Catalog("tablegames_widgets.teaching")

COVERS, SPAIN_HEADING = _("What it covers, in short"), _("Spain: sentido estocástico")
COMMON_CORE = {
    "7.SP.C.5": _("Understand a chance as a number from 0 to 1."),
    "7.SP.C.6": _("Estimate a chance from many trials, and predict a frequency from a chance."),
    "7.SP.C.7": _("Build a model of chance, and compare it with what is observed."),
    "7.SP.C.8": _("Work out compound events with lists, tables, trees and simulation."),
    "HSS-CP.A.1": _("Describe events as parts of a sample space, joined by not, and, or."),
    "HSS-CP.A.2": _("Relate independence to multiplying chances."),
    "HSS-CP.A.3": _("Understand a conditional chance as P(A and B)/P(B)."),
    "HSS-CP.A.4": _("Read conditional chances from a two-way table."),
    "HSS-CP.A.5": _("Explain independence and conditional chance in everyday words."),
    "HSS-CP.B.6": _("Find a conditional chance as a share of the outcomes that remain."),
    "HSS-CP.B.7": _("Use the addition rule, which takes away the overlap."),
    "HSS-CP.B.8": _("Use the general multiplication rule."),
    "HSS-CP.B.9": _("Use permutations and combinations to work out chances."),
    "HSS-IC.A.2": _("Judge whether results fit a model."),
    "HSS-IC.B.4": _("Estimate a proportion from a sample, with a margin of error."),
    "HSS-MD.A.1": _("Define a random variable, and draw its distribution."),
    "HSS-MD.A.2": _("Calculate an expected value, and read it as a mean."),
    "HSS-MD.A.3": _("Work out a distribution from theoretical chances, and find its mean."),
    "HSS-MD.B.5": _("Weigh a decision by its expected value."),
}
_LOWER, _FOURTH, _UPPER = (
    _("ESO, years 1 to 3 (RD 217/2022)"),
    _("ESO, year 4 (RD 217/2022)"),
    _("Bachillerato (RD 243/2022)"),
)
SPAIN = {
    "frequency": (_LOWER, _("Assign chances by experiment, relative frequency and Laplace's rule.")),
    "compound": (_FOURTH, _("Compound experiments with trees and tables, and decisions based on them.")),
    "counting": (_FOURTH, _("Laplace's rule with techniques of counting.")),
    "conditional": (_UPPER, _("Conditional chance and independence, with trees and two-way tables.")),
    "distributions": (_UPPER, _("Discrete random variables, their parameters, and the binomial distribution.")),
    "inference": (_UPPER, _("Estimating a proportion from a sample, with a confidence interval.")),
}
