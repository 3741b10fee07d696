import { decimal, divide, integer, multiply, PI, power, type Real, square, TWO } from "../number/index.ts";
import { knownUnit } from "./lookup.ts";
import { type Measure, quantity } from "./quantity.ts";

/** Every name has an underscore or is a whole word, so none is a unit or a likely variable. */
export interface PhysicalConstant {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly help: string;
  value(): Measure;
  /** Set for a measured constant, whose digits are not all known. */
  readonly note?: string;
}

const LIGHT = "299792458";
const PLANCK = "6.62607015e-34";
const CHARGE = "1.602176634e-19";
const BOLTZMANN = "1.380649e-23";
const AVOGADRO = "6.02214076e23";

function exact(names: string, help: string, magnitude: string | (() => Real), unit: string): PhysicalConstant {
  const [name = "", ...aliases] = names.split(" ");
  const value = (): Measure =>
    quantity(typeof magnitude === "string" ? decimal(magnitude) : magnitude(), knownUnit(unit));
  return { name, aliases, help, value };
}

function measured(names: string, help: string, magnitude: string, unit: string, digits: number): PhysicalConstant {
  const constant = exact(names, help, magnitude, unit);
  return {
    ...constant,
    note: `${constant.name} is measured (CODATA 2022): only about ${digits} digits of it are known.`,
  };
}

/** 2π⁵k⁴ / (15h³c²) */
function stefanBoltzmann(): Real {
  const above = multiply(multiply(TWO, power(PI, integer(5))), power(decimal(BOLTZMANN), integer(4)));
  return divide(above, multiply(multiply(integer(15), power(decimal(PLANCK), integer(3))), square(decimal(LIGHT))));
}

// biome-ignore format: one constant a line
export const PHYSICAL_CONSTANTS: readonly PhysicalConstant[] = [
  exact("speed_of_light c_0 光速", "Speed of light in vacuum.", LIGHT, "m s^-1"),
  exact("planck_constant planck h_P", "Planck constant.", PLANCK, "J s"),
  exact("reduced_planck_constant hbar h_bar", "Planck constant over 2π.", () => divide(decimal(PLANCK), multiply(TWO, PI)), "J s"),
  exact("elementary_charge q_e", "Charge of a proton.", CHARGE, "C"),
  exact("boltzmann_constant boltzmann k_B", "Boltzmann constant.", BOLTZMANN, "J K^-1"),
  exact("avogadro_constant avogadro N_A", "Avogadro constant.", AVOGADRO, "mol^-1"),
  exact("gas_constant molar_gas_constant R_gas", "Molar gas constant.", () => multiply(decimal(AVOGADRO), decimal(BOLTZMANN)), "J mol^-1 K^-1"),
  exact("faraday_constant", "Charge of a mole of protons.", () => multiply(decimal(AVOGADRO), decimal(CHARGE)), "C mol^-1"),
  exact("stefan_boltzmann_constant sigma_SB", "Stefan–Boltzmann constant.", stefanBoltzmann, "W m^-2 K^-4"),
  exact("caesium_frequency", "Hyperfine frequency of caesium 133, which defines the second.", "9192631770", "Hz"),
  exact("luminous_efficacy K_cd", "Luminous efficacy at 540 THz, which defines the candela.", "683", "lm W^-1"),
  exact("standard_gravity g_0 g_n 重力加速度", "Standard acceleration of gravity.", "9.80665", "m s^-2"),
  measured("gravitational_constant G_N", "Newtonian constant of gravitation.", "6.67430e-11", "m^3 kg^-1 s^-2", 4),
  measured("electron_mass m_e", "Mass of an electron.", "9.1093837139e-31", "kg", 9),
  measured("proton_mass m_p", "Mass of a proton.", "1.67262192595e-27", "kg", 9),
  measured("neutron_mass m_n", "Mass of a neutron.", "1.67492750056e-27", "kg", 9),
  measured("atomic_mass_constant m_u amu dalton", "A twelfth of the mass of a carbon 12 atom.", "1.66053906892e-27", "kg", 9),
  measured("vacuum_permittivity epsilon_0 eps_0", "Electric constant.", "8.8541878188e-12", "F m^-1", 9),
  measured("vacuum_permeability mu_0", "Magnetic constant.", "1.25663706127e-6", "H m^-1", 9),
];
